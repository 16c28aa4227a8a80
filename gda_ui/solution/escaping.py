"""A user's text in a LaTeX document, where it must neither run as code nor stop the compiler."""

import unicodedata
from itertools import groupby

_ESCAPES = {
    **{c: f"\\{c}" for c in "#$%&_{}"},
    # Boxed, as pairs of these would merge into dashes and quotation marks.
    **{c: rf"\mbox{{{c}}}" for c in "-,"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\mbox{\textless}",
    ">": r"\mbox{\textgreater}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
}

GLYPHS = r"""% \glyphs{text}{code points} uses the first font that has the text, or prints the code points.
\makeatletter
\newif\ifgda@done
\ifPDFTeX
  \newcommand{\glyphs}[2]{\ifcsname u8:\detokenize{#1}\endcsname#1\else\codepoints{#2}\fi}
\else
  \def\gda@fonts{\gda@try{}}
  \newcommand{\fallbackfont}[1]{\IfFontExistsTF{#1}{\g@addto@macro\gda@fonts{\gda@try{\fontspec{#1}}}}{}}
  \def\gda@try#1{\ifgda@done\else{#1\@tempswatrue
    \@for\gda@code:=\gda@codes\do{\iffontchar\font"\gda@code\relax\else\@tempswafalse\fi}%
    \if@tempswa\gda@text\global\gda@donetrue\fi}\fi}
  \newcommand{\glyphs}[2]{\leavevmode\global\gda@donefalse\def\gda@text{#1}\def\gda@codes{#2}%
    \gda@fonts\ifgda@done\else\codepoints{#2}\fi}
  % If a name shows as code points, add a font that has its script.
  \fallbackfont{DejaVu Sans}
  \fallbackfont{FandolSong-Regular.otf}
  \fallbackfont{Noto Sans CJK SC}
  \fallbackfont{Droid Sans Fallback}
  \fallbackfont{Arial Unicode MS}
\fi
\newcommand{\codepoints}[1]{\@for\gda@code:=#1\do{\texttt{\small[U+\gda@code]}\hspace{0pt plus 2pt}}}
\makeatother
"""


def escaped(text: str) -> str:
    """Source that prints the text. Beyond ASCII, it needs GLYPHS in the preamble."""
    parts = []
    for script, run in groupby(unicodedata.normalize("NFC", text), _script):
        # A word in a joined script is set whole. pdflatex knows Latin letters and signs one at a time.
        for piece in ["".join(run)] if script else run:
            if piece.isascii():
                parts.append(_ESCAPES.get(piece, piece))
            elif piece == "\ufffd":  # lualatex takes it for a broken file
                parts.append("?")
            elif unicodedata.category(piece[0]) != "Cf":
                parts.append(rf"\glyphs{{{piece}}}{{{','.join(f'{ord(c):04X}' for c in piece)}}}")
    return "".join(parts)


def _script(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if unicodedata.category(character)[0] in "LM" and script != "LATIN" else ""
