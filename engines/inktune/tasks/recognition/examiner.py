"""How much a reader doubts a label."""

from msgspec.structs import replace

from inktune.imaging.decode import Pixels
from inktune.models.model import Model
from inktune.models.prediction import Prediction
from inktune.models.reader import decode_line, scale_line, to_input
from inktune.models.runtime import onnx_network
from inktune.project.samples import Sample
from inktune.tasks.recognition.examples import as_printed, columns_needed, encoded
from inktune.tasks.recognition.losses import loss_of_reading

_IMPOSSIBLE = 30.0  # for a character that the model does not have
_MOST = 1e6


class Examiner:
    """A label's *suspicion* is its CTC loss, summed over some states of one model. The first gives the reading."""

    def __init__(self, model: Model, *earlier: Model) -> None:
        self._networks = [onnx_network(each.graph) for each in (model, *earlier)]
        self._classes, self._height = model.classes, model.height
        self._indices = {character: index for index, character in enumerate(model.classes)}

    def __call__(self, crop: Pixels, sample: Sample) -> Prediction:
        label = as_printed(sample.box.text)
        batch = to_input(scale_line(crop, self._height, columns_needed(label)))
        outputs, known = [network(batch)[0] for network in self._networks], encoded(label, self._indices)
        suspicion = sum(loss_of_reading(each, known) for each in outputs) + _IMPOSSIBLE * (len(label) - len(known))
        # Past the widest line that is read, a label may have more characters than there are frames.
        return replace(decode_line(outputs[0], self._classes), suspicion=round(min(_MOST, suspicion), 4))
