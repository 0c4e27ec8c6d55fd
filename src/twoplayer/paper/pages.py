"""Writing down a PDF page from top to bottom."""

from typing import BinaryIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 12 * mm


class Pages:
    def __init__(self, file: BinaryIO, paper: str, title: str) -> None:
        self.canvas = Canvas(file, PAPERS[paper], invariant=True)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("twoplayer")
        self.page_width, self.page_height = PAPERS[paper]
        self.width = self.page_width - 2 * MARGIN
        self.y = 0.0

    @property
    def room(self) -> float:
        return self.y - MARGIN

    def start(self, heading: str) -> None:
        if self.y:
            self.canvas.showPage()
        self.canvas.bookmarkPage(key := f"page{self.canvas.getPageNumber()}")
        self.canvas.addOutlineEntry(heading, key)
        self.y = self.page_height - MARGIN
        self.write(heading, 20, bold=True)

    def write(self, text: str, size: float = 11, bold: bool = False, bullet: bool = False) -> None:
        """A paragraph across the page."""
        indent = 12 if bullet else 0
        if bullet:
            self.text_at(MARGIN, self.y, "\u2022", size, indent)
        self.y = (
            self.text_at(MARGIN + indent, self.y, text, size, self.width - indent, bold)
            - size * 0.45
        )

    def text_at(
        self,
        left: float,
        top: float,
        text: str,
        size: float,
        width: float,
        bold: bool = False,
        centred: bool = False,
    ) -> float:
        """Wrapped text. Gives the height at which it ends."""
        canvas, font = self.canvas, "Helvetica-Bold" if bold else "Helvetica"
        canvas.setFont(font, size)
        # The standard fonts have no ō. An ö is as wide, so it holds the place until
        # the bar is drawn.
        for line in simpleSplit(text.replace("ō", "ö"), font, size, width):
            top -= size * 1.22
            x = left + centred * (width - stringWidth(line, font, size)) / 2
            canvas.drawString(x, top + size * 0.22, line.replace("ö", "o"))
            for place in (n for n, letter in enumerate(line) if letter == "ö"):
                start = x + stringWidth(line[:place], font, size) + size * 0.09
                canvas.rect(start, top + size * 0.85, size * 0.41, size * 0.08, stroke=0, fill=1)
        return top
