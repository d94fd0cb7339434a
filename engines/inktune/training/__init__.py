"""The one training loop, its runs and its devices."""

import os
import warnings

# These must come before Paddle is first imported.
os.environ.setdefault("MKL_DEBUG_CPU_TYPE", "5")  # or its matrix products skip AVX2 on AMD processors
os.environ.setdefault("GLOG_minloglevel", "2")  # its native code warns of what no user can act on
warnings.filterwarnings("ignore", message="No ccache found")  # we compile nothing
