"""Model folders, where they come from, running them, and exporting them."""

import os

# Before ONNX Runtime is first imported, or it reports to Microsoft whatever its own switch says later.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
