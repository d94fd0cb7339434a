"""SDT on Chars74K's pen paths.

python -m tests.benchmarks.strokes prepare PROJECT latin.json   # it prints the command that trains
python -m tests.benchmarks.strokes score PROJECT RUN [--split val] [--sheet FILE.png]
python -m tests.benchmarks.strokes speed PROJECT RUN            # cached against uncached decoding
python -m tests.benchmarks.strokes paper PROJECT                # the paper preset's size, steps and loss
"""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np

from inktune import api
from inktune.events import Stepped, finish
from inktune.imaging.strokes import drawn
from inktune.models import graph as graphs
from inktune.models.model import load_model
from inktune.project.ink import character_of
from inktune.project.records import Split
from inktune.project.splits import move_to_split
from inktune.tasks.synthesis import TASK, network
from inktune.tasks.synthesis.classifiers import classifiers_of, fold_of
from inktune.tasks.synthesis.jury import Jury
from inktune.tasks.synthesis.paths import END
from inktune.tasks.synthesis.pictures import of_path
from inktune.tasks.synthesis.scores import scores_of_characters
from inktune.tasks.synthesis.scribe import REFERENCES, Scribe
from inktune.tasks.synthesis.trials import by_writer, trials_of, writable
from inktune.training.runs import Run
from inktune.training.settings import save_settings

VAL, TEST = slice(32, 37), slice(37, 45)  # of the writers
HELD_OUT = "FQj"  # no writer's sample of these trains


def prepare(arguments):
    finish(api.import_sources(arguments.project, [Path(arguments.what)]))
    with api.Project(arguments.project) as project:
        pages = sorted(project.pages(), key=lambda page: int(page.group.split()[-1]))
        for split, writers in ((Split.VAL, VAL), (Split.TEST, TEST)):
            project.apply(move_to_split(project, pages[writers], split))
        characters = "".join(sorted({*map(character_of, TASK.samples(project))} - {*HELD_OUT}))
    save_settings(api.Settings(characters=characters), file := arguments.project / "held-out.json")
    print(f"inktune train {arguments.project} --settings {file} --task synthesis --preset cpu --minutes 45")


def returned(job):
    def wrapped():
        yield (yield from job)

    return list(wrapped())[-1]


def score(arguments):
    with api.Project(arguments.project) as project:
        model, samples = load_model(Run(project, arguments.what).model_folder, ""), TASK.samples(project)
        scored = [each for each in samples if each.split == arguments.split]
        jury, scribe = Jury(returned(classifiers_of(project, samples)), scored), Scribe(model)
        hands = [trials_of(project, own, own)[0] for own in by_writer(scored).values()]
    learnt = np.array([character_of(sample) in model.alphabet for hand in hands for t in hand for sample, _ in t.real])

    def lent(trial, hand):
        fold = fold_of(character_of(trial.real[0][0]))
        return trial._replace(
            references=next(t for t in hand if fold_of(character_of(t.real[0][0])) == fold).references
        )

    def marks(shift):
        """Writers x characters x counts, with the references of the writer who is so many places further on."""
        shown = ([lent(trial, hands[(i + shift) % len(hands)]) for trial in hand] for i, hand in enumerate(hands))
        return np.array([[answer.marks for _, answer in jury.marked(scribe, each)] for each in shown])

    own, others = marks(0), np.mean([marks(shift) for shift in range(1, len(hands))], axis=0)
    for title, tallies in (("own references", own), ("each other writer's", others)):
        for part, rows in (("all", learnt | True), ("learnt", learnt), ("held out", ~learnt)):
            scores = scores_of_characters(tallies.reshape(len(rows), -1)[rows].sum(axis=0))
            print(f"{title:20} {part:9} {rows.sum():4}", *(f"{name} {value:.3f}" for name, value in scores.items()))
    mine, theirs = (scores_of_characters(each.sum(axis=1).T) for each in (own, others))
    better = (mine["dtw"] < theirs["dtw"]).sum(), (mine["style"] > theirs["style"]).sum()
    print(
        f"Of {len(hands)} writers, their own references give {better[0]} a better DTW and {better[1]} a better style."
    )
    if arguments.sheet:
        cv2.imwrite(arguments.sheet, np.vstack([sheet_of(scribe, hand, model.alphabet) for hand in hands]))


def sheet_of(scribe, hand, alphabet):
    """Real above generated: every other character, and last those that were held out."""
    made = {
        character_of(s): (real, path) for t in hand for (s, real), path in zip(t.real, t.written(scribe), strict=True)
    }
    shown = [*[each for each in sorted(made) if each in alphabet][::2], *sorted(made.keys() - alphabet)]
    real, generated = (np.hstack([drawn(made[each][row], 48) for each in shown]) for row in (0, 1))
    return np.vstack([real // 2 + 110, generated])


def speed(arguments):
    with api.Project(arguments.project) as project:
        model = load_model(Run(project, arguments.what).model_folder, "")
        paths = [path for _, path in writable(project, TASK.samples(project)[:REFERENCES])]
    compare_decoding(model, model.alphabet, paths)
    weights = {name: each.copy() for name, each in graphs.weights(model.graph).items()}
    weights["output.1.bias"][END] = -1e4  # so that every path is as long as the longest Chinese one may be
    compare_decoding(network.built(model.layout_as(network.Layout), (), weights), model.alphabet[:8], paths)


def compare_decoding(model, characters, paths):
    scribe, made, seconds = Scribe(model), {}, {True: [], False: []}
    references = [of_path(each, scribe.layout.side) for each in paths]
    for cached in (True, False) * 4:
        started = time.process_time()
        made[cached] = [np.concatenate(each) for each in scribe.write(characters, references, cached=cached)]
        seconds[cached].append(time.process_time() - started)
    fast, slow, points = min(seconds[True]), min(seconds[False]), np.mean([len(each) for each in made[True]])
    apart = np.abs(np.concatenate(made[True]) - np.concatenate(made[False])).max()
    print(f"{len(characters)} characters of {points:.0f} points, in CPU time: cached {1000 * fast:.0f} ms,", end=" ")
    print(f"uncached {1000 * slow:.0f} ms ({slow / fast:.1f}x). Points differ by at most {apart:.0e}.")


def paper(arguments):
    weights = graphs.weights(network.untrained("sdt-paper", Path()).graph)
    learning = (each for name, each in weights.items() if not name.startswith(graphs.FIXED) and "running" not in name)
    print(f"{sum(each.size for each in learning):,} parameters")
    settings = api.Settings(task="synthesis", preset="paper", steps=arguments.steps, batch_size=arguments.batch_size)
    finish(api.train(arguments.project, settings, "paper"), lambda event: isinstance(event, Stepped) and print(event))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = {each.__name__: each for each in (prepare, score, speed, paper)}
    parser.add_argument("command", choices=commands)
    parser.add_argument("project", type=Path)
    parser.add_argument("what", nargs="?")
    parser.add_argument("--split", default="test")
    parser.add_argument("--sheet")
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--batch-size", type=int, default=4)
    commands[(parsed := parser.parse_args()).command](parsed)
