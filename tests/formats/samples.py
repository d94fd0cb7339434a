"""One small data set in every format that is read. Each writer takes the texts of three lines."""

import csv
import io
import json
from xml.sax.saxutils import escape, quoteattr

import openpyxl

from inktune.imaging.geometry import bounds
from tests.formats.material import SIZE, label_row, line_image, scan, slot, write


def _flat(index, between=",", among=","):
    return among.join(f"{x}{between}{y}" for x, y in slot(index))


def ppocrlabel(folder, texts):
    scan(folder / "a.png")
    return write(folder / "Label.txt", label_row(f"{folder.name}/a.png", *texts, difficult=False))


def detection_list(folder, texts):
    scan(folder / "images" / "a.png")
    return write(folder / "det_gt.txt", label_row("images/a.png", *texts))


def icdar(folder, texts):
    scan(folder / "img_1.png")
    return write(folder / "gt_img_1.txt", "".join(f"{_flat(i)},{text}\n" for i, text in enumerate(texts)))


def icdar_2013(folder, texts):
    scan(folder / "img_1.png")
    rows = (
        ", ".join(json.dumps(cell, ensure_ascii=False) for cell in (*bounds(slot(i)), text))
        for i, text in enumerate(texts)
    )
    return write(folder / "gt_img_1.txt", "".join(f"{row}\n" for row in rows))


def sroie(folder, texts):
    scan(folder / "img" / "a.png")
    return write(folder / "box" / "a.csv", "".join(f"{_flat(i)},{text}\n" for i, text in enumerate(texts)))


def _json(file, document):
    return write(file, json.dumps(document, ensure_ascii=False, indent=1) + "\n")


def _labelme(folder, shapes):
    scan(folder / "a.png")
    about = {"imagePath": "a.png", "imageData": None, "imageWidth": SIZE[0], "imageHeight": SIZE[1]}
    return _json(folder / "a.json", {"shapes": shapes} | about)


def labelme(folder, texts):
    shapes = [{"label": text, "points": slot(i)[::2], "shape_type": "rectangle"} for i, text in enumerate(texts)]
    return _labelme(folder, shapes)


def x_anylabeling(folder, texts):
    common = {"label": "text", "shape_type": "rectangle", "difficult": False, "score": None}
    return _labelme(folder, [common | {"description": text, "points": slot(i)} for i, text in enumerate(texts)])


def funsd(folder, texts):
    scan(folder / "images" / "a.png")
    form = [{"label": "answer", "words": [{"box": bounds(slot(i)), "text": text}]} for i, text in enumerate(texts)]
    return _json(folder / "annotations" / "a.json", {"form": form[::-1]})


def page_xml(folder, texts):
    scan(folder / "a.png")
    lines = "".join(
        f'<TextLine id="l{i}"><Coords points="{_flat(i, among=" ")}"/>'
        f"<TextEquiv><Unicode>{escape(text)}</Unicode></TextEquiv></TextLine>\n"
        for i, text in enumerate(texts)
    )
    return write(
        folder / "page" / "a.xml",
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2013-07-15">\n'
        f'<Page imageFilename="a.png" imageWidth="{SIZE[0]}" imageHeight="{SIZE[1]}"><TextRegion id="r">\n'
        f"{lines}</TextRegion></Page></PcGts>\n",
    )


def alto(folder, texts):
    scan(folder / "a.png")
    lines = "".join(
        f'<TextLine HPOS="20" VPOS="{slot(i)[0][1]}" WIDTH="300" HEIGHT="30"><String CONTENT={quoteattr(text)}/>'
        "</TextLine>\n"
        for i, text in enumerate(texts)
    )
    return write(
        folder / "a.xml",
        '<?xml version="1.0" encoding="UTF-8"?>\n<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#">\n'
        f'<Layout><Page WIDTH="{SIZE[0]}" HEIGHT="{SIZE[1]}"><PrintSpace><TextBlock>\n'
        f"{lines}</TextBlock></PrintSpace></Page></Layout></alto>\n",
    )


def _lines(folder, texts):
    return [(f"lines/{line_image(folder / 'lines' / f'{i}.png').name}", text) for i, text in enumerate(texts)]


def recognition_list(folder, texts):
    return write(folder / "rec_gt.txt", "".join(f"{file}\t{text}\n" for file, text in _lines(folder, texts)))


def pairs(folder, texts):
    return [write((folder / file).with_suffix(".gt.txt"), f"{text}\n") for file, text in _lines(folder, texts)][-1]


def csv_sheet(folder, texts):
    csv.writer(content := io.StringIO(), lineterminator="\n").writerows([("file", "text"), *_lines(folder, texts)])
    return write(folder / "labels.csv", content.getvalue())


def xlsx_sheet(folder, texts):
    book = openpyxl.Workbook()
    for row in [("File name", "Text"), *_lines(folder, texts)]:
        book.active.append(row)
        book.active.cell(book.active.max_row, 2).data_type = "s"
    book.save(folder / "labels.xlsx")
    return folder / "labels.xlsx"


OF_PAGES = [ppocrlabel, detection_list, icdar, icdar_2013, sroie, labelme, x_anylabeling, funsd, page_xml, alto]
OF_LINES = [recognition_list, pairs, csv_sheet, xlsx_sheet]
ALL = OF_PAGES + OF_LINES
