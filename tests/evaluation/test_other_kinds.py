"""The workbook for formulas and pictures."""

import random
import re
from collections import Counter

import openpyxl

from inktune.models.prediction import Prediction
from inktune.project.records import Kind
from tests.evaluation.material import reviewed_boxes, reviewed_project
from tests.evaluation.test_workbook import report


def test_each_cell_of_the_matrix_finds_its_pictures_by_their_key(tmp_path):
    chance, names = random.Random(0), ["=1+1", "007", "Seal", "seal", "it's"]
    pairs = [(chance.choice(names), chance.choice(names[1:])) for _ in range(60)]
    truths, answers = [truth for truth, _ in pairs], [[answer] for _, answer in pairs]
    file = report(reviewed_boxes(tmp_path, "classification", Kind.PICTURE, truths, answers))
    book, shown = openpyxl.load_workbook(file), openpyxl.load_workbook(file, data_only=True)["Confusion matrix"]

    [(sheet, column)] = book.defined_names["Keys"].destinations
    keys = [cell.value for cell in book[sheet][column.split(":")[0].strip("$")]]
    listed = [row[1:3] for row in book[sheet].values]
    (_, *across), *rows = book["Confusion matrix"].iter_rows()
    counted = Counter()
    for truth, *cells in rows:
        assert truth.data_type == "s"
        for answer, cell in zip(across, cells, strict=True):
            if times := shown[cell.coordinate].value:
                first = keys.index(re.search(r'MATCH\("(.*?)",Keys,0\)', cell.value)[1])
                assert listed[first : first + times] == [(truth.value, answer.value)] * times
                counted[listed[first]] = times
    assert counted == Counter(pairs)
    by_class = {row[0]: row[1:] for row in book["By class"].iter_rows(values_only=True)}
    assert by_class["=1+1"] == (truths.count("=1+1"), 0, None, 0)


def test_formulas_are_rendered_and_their_mistakes_are_counted_in_symbols(tmp_path):
    labels, answers = [r"x^2+\alpha", r"\frac12"], [[r"x ^ { 2 } + a"], [r"\frac { 1 } { 2"]]
    book = openpyxl.load_workbook(report(reviewed_boxes(tmp_path, "formula", Kind.FORMULA, labels, answers)))
    sheet = book["Formulas"]
    assert [cell.value for cell in sheet["E"]] == ["Rendered", None, "(cannot be drawn)"]
    pictured = {(each.anchor._from.row, each.anchor._from.col) for each in sheet._images}
    assert pictured == {(1, 0), (1, 2), (1, 4), (2, 0), (2, 2)}
    assert [row[:3] for row in book["Confusions"].values][1:] == [(r"\alpha", "a", 1), ("}", "(nothing)", 1)]
    assert [row[2:5] for row in book["Summary"].values][:2] == [("ExpRate", "≤1 error", "≤2 errors"), (0, 1, 1)]


def test_a_model_without_confidence_is_given_none(tmp_path):
    answers = [(Prediction("tea", 0), Prediction("tea", 0.5))]
    header, row = openpyxl.load_workbook(report(reviewed_project(tmp_path, ["tee"], answers)))["Lines"].values
    assert header[2:7] == ("model-0", "Errors", "model-1", "Errors", "Confidence") and row[6] == 0.5
