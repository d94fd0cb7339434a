"""How well a pasted transcript lands on detected lines: `python -m tests.benchmarks.transcripts LABELLED_FOLDER`.

The default models read each page. Its true lines are then pasted, with and without their line breaks. Each detected
box belongs to the true line that it overlaps most, and a true line is compared with the text of its boxes.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from inktune import api
from inktune.evaluation.metrics import text_scores
from inktune.project.records import as_line
from inktune.reading.transcript import align_transcript


def shared_area(first, second):
    hulls = (cv2.convexHull(np.float32(box.points)) for box in (first, second))
    return cv2.intersectConvexConvex(*hulls)[0]


def main(scratch, source):
    api.finish(api.import_sources(scratch / "truth", [source]))
    with api.Project(scratch / "truth") as project:
        pages = [(project.locate(page.path), project.boxes(page.id)) for page in project.pages()]
    api.finish(api.import_sources(scratch / "read", [file for file, _ in pages]))
    api.finish(api.prelabel(scratch / "read"))
    with api.Project(scratch / "read") as project:
        detected = {project.locate(page.path): project.boxes(page.id) for page in project.pages()}
    for title, joint in (("as read", None), ("with line breaks", "\n"), ("as running text", " ")):
        pairs, listed = [], Counter()
        for file, boxes in pages:
            lines, texts = [box for box in boxes if box.text.strip()], {box.id: box.text for box in detected[file]}
            if joint:
                alignment = align_transcript(detected[file], joint.join(line.text for line in lines))
                texts |= {box.id: text for box, text in alignment.matched}
                listed.update(boxes=len(alignment.unmatched), passages=len(alignment.unplaced))
            for line in lines:
                parts = [box for box in detected[file] if max(lines, key=lambda each: shared_area(each, box)) is line]
                pairs.append((line.text, " ".join(texts[box.id] for box in parts if shared_area(line, box))))
        exact = sum(as_line(truth) == as_line(text) for truth, text in pairs)
        print(
            f"{title}: {exact} of {len(pairs)} lines exact, CER {text_scores(pairs)['cer']:.1%}, listed {dict(listed)}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), Path(sys.argv[1]))
