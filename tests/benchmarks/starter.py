"""The CNN+LSTM: `python -m tests.benchmarks.starter DATA JOB ARGUMENT...`.

`receipts` holds the starter against PP-OCRv4 mobile. `twin binary STEPS` and `twin float STEPS` train from scratch on
the handwriting. Their times are processor time, so other work on the machine does not count.
"""

import resource
import time

from inktune import api
from inktune.events import Validated
from inktune.models.reader import Reader
from inktune.parallel import map_in_threads
from tests.benchmarks.networks import main
from tests.benchmarks.tuning import handwriting, imported
from tests.training.runs import crops_of, model_of, obtained
from tests.weights import fetch_weights


def size_and_speed(model, crops, clock):
    """The best of three."""
    reader, seconds = Reader(model), []
    for _ in range(3):
        started = clock()
        list(map_in_threads(reader, crops))
        seconds.append(clock() - started)
    return f"{model.graph.ByteSize() / 1e6:.2f} MB, {len(crops) / min(seconds):.0f} lines a second"


def receipts(scratch, data):
    project, names = imported(scratch, data / "receipts"), [str(fetch_weights()["v4_rec"]), "starter"]
    print(api.finish(api.evaluate(project, names, "all", ignore_case=True)).summary)
    for name in names:
        print(name, size_and_speed(obtained(name), crops_of(project)[::7], time.perf_counter))


def twin(scratch, data, kind, steps):
    project, started = handwriting(scratch, data), time.process_time()
    for event in api.train(
        project, api.Settings(base="cnn-lstm", binary=kind == "binary", batch_size=8, steps=int(steps))
    ):
        if isinstance(event, Validated):
            print(f"Step {event.step}: {event.scores['cer']:.1%}, {time.process_time() - started:.0f} s", flush=True)
    print(event.summary, f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB at most")
    print(size_and_speed(model_of(project, event.result["run"]), crops_of(project)[::30], time.process_time))


if __name__ == "__main__":
    main({"receipts": receipts, "twin": twin})
