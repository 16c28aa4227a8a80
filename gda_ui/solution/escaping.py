"""Escape a user's text for a LaTeX document, where it must neither run as code nor stop the compiler."""

import unicodedata
from itertools import groupby

_ESCAPES = {
    **{c: f"\\{c}" for c in "#$%&_{}"},
    # In boxes, because pairs of these would merge into dashes and quotation marks.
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
# The app's own names and messages use these, so pdflatex must be able to print them too.
_SYMBOLS = {
    "ω": r"$\omega$",
    "Σ": r"$\Sigma$",
    "⁻": r"\textsuperscript{$-$}",
    **{c: rf"\textsubscript{{{n}}}" for n, c in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    **{c: rf"\textsuperscript{{{n}}}" for n, c in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}

GLYPHS_MACRO = r"""% \glyphs{text}{code points} uses the first font with the text, or prints the code points.
\makeatletter
\newif\ifgda@done
\ifPDFTeX
  \newcommand{\glyphs}[2]{\ifcsname u8:\detokenize{#1}\endcsname#1\else\codepoints{#2}\fi}
\else
  \def\gda@fonts{\gda@try{}}
  % A class that picks a font for each script must not replace the one that has the text.
  \def\gda@font#1{\fontspec{#1}\ifXeTeX\XeTeXinterchartokenstate=0 \fi}
  \newcommand{\fallbackfont}[1]{\IfFontExistsTF{#1}{\g@addto@macro\gda@fonts{\gda@try{\gda@font{#1}}}}{}}
  \def\gda@try#1{\ifgda@done\else{#1\@tempswatrue
    \@for\gda@code:=\gda@codes\do{\iffontchar\font"\gda@code\relax\else\@tempswafalse\fi}%
    \if@tempswa\gda@text\global\gda@donetrue\fi}\fi}
  \newcommand{\glyphs}[2]{\leavevmode\global\gda@donefalse\def\gda@text{#1}\def\gda@codes{#2}%
    \gda@fonts\ifgda@done\else\codepoints{#2}\fi}
  \fallbackfont{DejaVu Sans}
  \fallbackfont{FandolSong-Regular.otf}
  \fallbackfont{Noto Sans CJK SC}
  \fallbackfont{Droid Sans Fallback}
  \fallbackfont{Arial Unicode MS}
\fi
\newcommand{\codepoints}[1]{\@for\gda@code:=#1\do{\texttt{\small[U+\gda@code]}\hspace{0pt plus 2pt}}}
\makeatother
"""


def escape_latex(text: str) -> str:
    """LaTeX that prints the text. Beyond ASCII, it needs GLYPHS_MACRO in the preamble."""
    parts = []
    for script, run in groupby(unicodedata.normalize("NFC", text), _script):
        # Letters of some scripts join, so a word stays whole. pdflatex needs Latin letters one at a time.
        for piece in ["".join(run)] if script else run:
            if piece.isascii():
                parts.append(_ESCAPES.get(piece, piece))
            elif piece in _SYMBOLS:
                parts.append(_SYMBOLS[piece])
            elif piece == "\N{REPLACEMENT CHARACTER}":  # lualatex treats it as a sign of a broken file
                parts.append("?")
            elif unicodedata.category(piece[0]) != "Cf":  # invisible format characters are left out
                parts.append(rf"\glyphs{{{piece}}}{{{','.join(f'{ord(c):04X}' for c in piece)}}}")
    return "".join(parts)


def _script(character: str) -> str:
    """The name of a letter's script, or the empty string for Latin letters and for signs."""
    script = unicodedata.name(character, "").partition(" ")[0]
    return script if unicodedata.category(character)[0] in "LM" and script != "LATIN" else ""
