"""Whether generated lines help: `python -m tests.benchmarks.generating DATA WORK SET [--fonts FILE...] [--sdt MODEL]`.

DATA holds the public sets `fraktur` and `handwriting`. Each arm tunes the default reader on the same 50 train lines
for the same number of steps, and chooses its checkpoint on 40 other train lines. The set's own held-out lines are only
met when all arms are scored. Arms are kept in the folder WORK, so a later call adds to them.
"""

import argparse
import shutil
import time
from pathlib import Path

from inktune import api
from inktune.evaluation.kept import kept_evaluations, load_evaluation
from inktune.evaluation.uncertainty import Uncertainty
from inktune.generating.references import add_reference
from inktune.imaging.decode import decode
from inktune.project.edits import change_pages
from inktune.project.labelling import remove_pages
from tests.benchmarks.tuning import BASE

SETS = {"fraktur": "fraktur", "handwriting": "handwriting/lines"}
TRAIN, VAL, GENERATED = 50, 40, 400
PLAIN = "none"
# Characters that stand apart in the 50 lines of `handwriting`: the line's number, then left, top, right and bottom.
CHARACTERS = [
    (0, 136, 13, 154, 39), (2, 301, 3, 328, 42), (8, 3, 12, 43, 60), (22, 12, 4, 54, 58), (22, 51, 14, 87, 60),
    (36, 162, 22, 180, 41), (37, 460, 15, 487, 46), (40, 61, 16, 87, 53), (43, 428, 9, 470, 56), (44, 15, 15, 51, 56),
    (45, 84, 35, 105, 58), (45, 392, 11, 412, 50),
]  # fmt: skip


def few_lines(folder, lines):
    api.finish(api.import_sources(folder, [lines / "train.txt"]))
    with api.Project(folder) as project:
        pages = project.pages()
        train = [pages[i * len(pages) // TRAIN] for i in range(TRAIN)]
        others = [page for page in pages if page not in train]
        val = others[len(others) // VAL // 2 :: len(others) // VAL][:VAL]
        project.apply(remove_pages(project, [page for page in others if page not in val]))
        project.apply(change_pages("Hold out", val, split=api.Split.VAL))


def cut_characters(folder):
    with api.Project(folder) as project:
        lines = [page for page in project.pages() if page.split is api.Split.TRAIN]
        for line, left, top, right, bottom in CHARACTERS:
            add_reference(project, decode(project.locate(lines[line].path))[top:bottom, left:right])


def model_of(arm):
    return arm / "inktune-data" / "runs" / arm.name


def run_arm(arm, lines, recipe, settings):
    """An arm with generated lines starts as a copy of the plain one, whose misreadings of val weight its text."""
    started = time.process_time()
    shutil.rmtree(arm, ignore_errors=True)
    if recipe:
        shutil.copytree(arm.with_name(PLAIN), arm)
        if recipe.model:
            cut_characters(arm)
        api.finish(api.preview_lines(arm, recipe, arm.with_suffix(".png")))
        print(f"{arm.name}: {api.finish(api.synthesise(arm, recipe, GENERATED)).summary}", flush=True)
    else:
        few_lines(arm, lines)
    done = api.finish(api.train(arm, settings, arm.name))
    print(f"{arm.name}: {done.summary} {time.process_time() - started:.0f} CPU-seconds.", flush=True)
    arm.with_suffix(".done").touch()


def score(work, lines):
    arms = sorted((each.with_suffix("") for each in work.glob("*.done")), key=lambda arm: (arm.name != PLAIN, arm))
    if not (work / "test").exists():
        api.finish(api.import_sources(work / "test", [lines / "val.txt"], split=api.Split.TEST))
    scores = api.finish(api.evaluate(work / "test", [BASE, *(str(model_of(arm)) for arm in arms)])).result["models"]
    with api.Project(work / "test") as project:
        uncertainty = Uncertainty(load_evaluation(project, kept_evaluations(project)[0]))
    for index, (name, ends) in enumerate(zip([BASE, *(a.name for a in arms)], uncertainty.intervals(), strict=True)):
        (low, high), (gain, p_value) = ends["cer"], uncertainty.difference(1, index)
        against = f"; {100 * gain:+.2f} points better than {PLAIN}, p = {p_value:.3f}" * (index > 1)
        print(f"{name}: CER {scores[index]['cer']:.2%} ({low:.2%} to {high:.2%}){against}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--fonts", type=Path, nargs="+", help="for an arm in fonts that are like the set's")
    parser.add_argument("--sdt", type=Path, help="for an arm in the hand of `handwriting`")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--stages", type=int, default=0, help="of the backbone that learn")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    recipes = {PLAIN: None, "bundled": api.Recipe(seed=given.seed)}
    if given.fonts:
        recipes["fonts"] = api.Recipe(fonts=tuple(given.fonts), seed=given.seed)
    if given.sdt:
        recipes["hand"] = api.Recipe(model=str(given.sdt.resolve()), seed=given.seed)
    settings = api.Settings(
        base=BASE, steps=given.steps, freeze_backbone=not given.stages, stages=given.stages or None, seed=given.seed
    )
    lines = given.data / SETS[given.set]
    work = given.work.resolve() / f"{given.set}-{given.steps}-{given.stages}-{given.seed}"
    for name, recipe in recipes.items():
        if not (work / f"{name}.done").exists():
            run_arm(work / name, lines, recipe, settings)
    score(work, lines)


if __name__ == "__main__":
    main()
