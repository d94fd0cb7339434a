"""Starts PPOCRLabel, in its own Python, with its Paddle imports and with its models stubbed."""

import os
import tempfile
from unittest.mock import MagicMock


def start_peer(*arguments):
    """Returns its application and its window."""
    os.environ.update(HOME=tempfile.mkdtemp(), PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK="True")
    import PPOCRLabel.PPOCRLabel as peer

    os.environ.pop("QT_QPA_PLATFORM_PLUGIN_PATH", None)  # cv2 points it at its own Qt
    peer.PaddleOCR = peer.TextRecognition = peer.TextDetection = peer.PPStructureV3 = MagicMock()
    peer.QMessageBox.information = MagicMock()
    # It moves corners that lie off the page, and then asks whether to save.
    peer.QMessageBox.warning = MagicMock(return_value=peer.QMessageBox.No)
    return peer.get_main_app(["PPOCRLabel", "--lang", "en", *arguments])
