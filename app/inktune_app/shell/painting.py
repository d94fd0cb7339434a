"""Drawing crops and users' text."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QTextCharFormat, QTextLayout, QTextOption

from inktune.evaluation.scoring import Pieces

if TYPE_CHECKING:
    from inktune.imaging.decode import Pixels


def to_image(pixels: "Pixels") -> QImage:
    """A copy, in the format that Qt draws fastest."""
    height, width = pixels.shape[:2]
    source = QImage.Format.Format_Grayscale8 if pixels.ndim == 2 else QImage.Format.Format_BGR888
    content = pixels.tobytes()
    return QImage(content, width, height, len(content) // height, source).convertToFormat(QImage.Format.Format_RGB32)


def draw_fitted(
    painter: QPainter, image: QImage, area: QRect, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
) -> None:
    density = painter.device().devicePixelRatioF()
    scaled = image.scaled(
        area.size() * density, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    scaled.setDevicePixelRatio(density)
    spare = area.size().toSizeF() - scaled.deviceIndependentSize()
    share = {Qt.AlignmentFlag.AlignLeft: 0, Qt.AlignmentFlag.AlignRight: 1}.get(align, 0.5)
    painter.drawImage(QPointF(area.left() + spare.width() * share, area.top() + spare.height() / 2), scaled)


def qt_length(text: str) -> int:
    """Qt counts UTF-16 units, of which a rare character takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def character_index(text: str, qt_position: int) -> int:
    units = text.encode("utf-16-le", "surrogatepass")[: 2 * qt_position]
    return len(units.decode("utf-16-le", "surrogatepass"))


def mark_format(colour: str, fill: str) -> QTextCharFormat:
    """Underlined as well as coloured, for those who cannot tell the colours apart."""
    mark = QTextCharFormat()
    mark.setForeground(QColor(colour))
    mark.setBackground(QColor(fill))
    mark.setFontUnderline(True)
    return mark


def draw_marked(painter: QPainter, area: QRect, font: QFont, pieces: Pieces, mark: QTextCharFormat) -> None:
    """As many lines as fit, centred vertically. An empty marked piece shows as a gap."""
    pieces = [(text or "\u2009" * marked, marked) for text, marked in pieces]
    layout = QTextLayout("".join(text for text, _ in pieces), font)
    ranges, start = [], 0
    for text, marked in pieces:
        if marked:
            ranges.append(span := QTextLayout.FormatRange())
            span.start, span.length, span.format = start, qt_length(text), mark
        start += qt_length(text)
    layout.setFormats(ranges)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    height = 0.0
    while (line := layout.createLine()).isValid():
        line.setPosition(QPointF(0, height))
        line.setLineWidth(area.width())
        last = height + 2 * line.height() > area.height()
        if last:
            line.setLineWidth(area.width() if line.textStart() + line.textLength() >= start else 1e5)
        height += line.height()
        if last:
            break
    layout.endLayout()
    painter.save()
    painter.setClipRect(QRectF(area), Qt.ClipOperation.IntersectClip)
    layout.draw(painter, QPointF(area.left(), area.top() + (area.height() - height) / 2))
    painter.restore()
