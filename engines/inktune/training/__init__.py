"""The one training loop, its runs and its devices."""

import os
import warnings

# Both must come before Paddle is first imported.
os.environ.setdefault("MKL_DEBUG_CPU_TYPE", "5")  # or its matrix products skip AVX2 on AMD processors
warnings.filterwarnings("ignore", message="No ccache found")  # we compile nothing
