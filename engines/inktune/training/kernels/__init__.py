"""The layers that Paddle is slow at on a CPU, with their gradients. Pictures are N x H x W x C."""

from inktune.training.kernels.activations import binarised, gelu, scaled_hard_swish, tanh_energies, thinned
from inktune.training.kernels.attention import attention, layer_norm
from inktune.training.kernels.norms import batch_norm, moments
from inktune.training.kernels.pools import channel_means, depthwise, enlarged, gated, max_pool
from inktune.training.kernels.products import convolution, linear, spread

__all__ = [
    "attention",
    "batch_norm",
    "binarised",
    "channel_means",
    "convolution",
    "depthwise",
    "enlarged",
    "gated",
    "gelu",
    "layer_norm",
    "linear",
    "max_pool",
    "moments",
    "scaled_hard_swish",
    "spread",
    "tanh_energies",
    "thinned",
]
