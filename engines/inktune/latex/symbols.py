"""Splitting LaTeX into symbols, with one spelling for each and nothing that leaves no ink."""

import re
import unicodedata

_SYMBOL = re.compile(
    r"""
      \\(?:[hv]space|label|tag|color|textcolor|[hv]?phantom)\*?\s*\{[^{}]*\}
    | \\(?:left|right)\s*\.
    | \\(?:begin|end)\s*\{(?:equation|displaymath|math)\*?\}
    | \\operatorname\*
    | \\[\s,;:!>/()\[\]]
    | [$~]
    | (\\begin\{array\}\{[lcr|]+\} | \\(?:begin|end)\{[A-Za-z]+\*?\} | \\[A-Za-z]+ | \\. | \S)  # only these are kept
    """,
    re.VERBOSE | re.DOTALL,
)
_FUNCTION = re.compile(
    r"\\(?:mathrm|text|mbox|operatorname\*?)\s*\{\s*"
    r"((?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|cot|sec|csc|log|ln|lg|exp|lim|max|min|sup|inf|det|dim|gcd|arg)\s*\}"
)
_SIZES = r"left right middle [bB]igg?[lrm]? (?:no)?limits (?:display|text|script|scriptscript)style"
_FONTS = r"math(?:rm|it|bf|sf|tt|normal|op|bin|rel) text(?:rm|it|bf|sf|tt)? [mh]box operatorname boldsymbol bm rm it bf"
_SPACES = r"q?quad (?:thin|med|thick|en)?space nonumber notag"
_INKLESS = re.compile(r"\\(?:{})".format("|".join(f"{_SIZES} {_FONTS} {_SPACES}".split())))


def _pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_SPELLINGS = _pairs(r"""
    \dfrac \frac   \tfrac \frac   \cfrac \frac   \dbinom \binom   \tbinom \binom   \widehat \hat   \widetilde \tilde
    \le \leq   \leqslant \leq   \ge \geq   \geqslant \geq   \ne \neq   \lt <   \gt >   \ast *   \colon :
    \to \rightarrow   \longrightarrow \rightarrow   \gets \leftarrow   \longleftarrow \leftarrow
    \implies \Rightarrow   \Longrightarrow \Rightarrow   \iff \Leftrightarrow   \Longleftrightarrow \Leftrightarrow
    \dots \ldots   \dotsc \ldots   \dotso \ldots   \dotsb \cdots   \dotsm \cdots   \cdotp \cdot
    \lbrace \{   \rbrace \}   \lbrack [   \rbrack ]   \vert |   \lvert |   \rvert |   \mid |
    \Vert \|   \lVert \|   \rVert \|   \land \wedge   \lor \vee   \lnot \neg   \varnothing \emptyset   % \%   # \#
""")
_RUNS = _pairs(r"... \ldots   \cdot\cdot\cdot \cdots   \not= \neq   \not\in \notin")
_SIGNS = _pairs(r"""
    − -   – -   — -   ‐ -   × \times   ÷ \div   ± \pm   ∓ \mp   · \cdot   ⋅ \cdot   ∙ \cdot   ∗ *   ∘ \circ   ⁄ /   ∕ /
    ≤ \leq   ⩽ \leq   ≦ \leq   ≥ \geq   ⩾ \geq   ≧ \geq   ≠ \neq   ≈ \approx   ≡ \equiv   ∼ \sim   ≅ \cong   ∝ \propto
    ≪ \ll   ≫ \gg   ∈ \in   ∉ \notin   ⊂ \subset   ⊆ \subseteq   ⊃ \supset   ⊇ \supseteq   ∪ \cup   ∩ \cap
    ∅ \emptyset   ∀ \forall   ∃ \exists   ¬ \neg   ∧ \wedge   ∨ \vee   ∴ \therefore   ∵ \because   ⊕ \oplus   ⊗ \otimes
    → \rightarrow   ← \leftarrow   ↔ \leftrightarrow   ⇒ \Rightarrow   ⇐ \Leftarrow   ⇔ \Leftrightarrow   ↦ \mapsto
    ∞ \infty   ∑ \sum   ∏ \prod   ∫ \int   ∬ \iint   ∮ \oint   ∂ \partial   ∇ \nabla   ∆ \Delta   √ \sqrt   ∛ \sqrt[3]
    ′ '   ’ '   ° ^{\circ}   … \ldots   ⋯ \cdots   ∣ |   ‖ \|   ∥ \parallel   ⊥ \perp   ∠ \angle   △ \triangle
    ⟨ \langle   ⟩ \rangle   ⌊ \lfloor   ⌋ \rfloor   ⌈ \lceil   ⌉ \rceil   ℓ \ell   ℏ \hbar
    ℕ \mathbb{N}   ℤ \mathbb{Z}   ℚ \mathbb{Q}   ℝ \mathbb{R}   ℂ \mathbb{C}
    α \alpha   β \beta   γ \gamma   δ \delta   ε \epsilon   ζ \zeta   η \eta   θ \theta   ι \iota   κ \kappa
    λ \lambda   μ \mu   ν \nu   ξ \xi   π \pi   ρ \rho   σ \sigma   τ \tau   υ \upsilon   φ \phi   χ \chi   ψ \psi
    ω \omega   Γ \Gamma   Δ \Delta   Θ \Theta   Λ \Lambda   Ξ \Xi   Π \Pi   Σ \Sigma   Φ \Phi   Ψ \Psi   Ω \Omega
""")
_BEYOND_ASCII = re.compile(r"([⁰¹²³⁴-⁾ⁿⁱ]+)|([₀-₎ₐₑₒₓₖ-ₜᵢⱼ]+)|([¼-¾⅐-⅞])|[^\x00-\x7f]")


def split(typed: str) -> list[str]:
    text = _FUNCTION.sub(r"{\\\1}", _BEYOND_ASCII.sub(_spelled_out, typed))
    found: list[str] = []
    for symbol in _SYMBOL.findall(text):
        if symbol and not _INKLESS.fullmatch(symbol):
            found.append(_SPELLINGS.get(symbol, symbol))
            for length in (2, 3):
                if joined := _RUNS.get("".join(found[-length:])):
                    found[-length:] = [joined]
    return found


def _spelled_out(match: re.Match[str]) -> str:
    """The LaTeX for signs that were pasted."""
    signs, (raised, lowered, fraction) = match[0], match.groups()
    if signs in _SIGNS:
        return f" {_SIGNS[signs]} "
    plain = unicodedata.normalize("NFKC", signs)
    if plain == signs:
        return "" if unicodedata.category(signs) == "Cf" else signs
    plain = _BEYOND_ASCII.sub(_spelled_out, plain)
    if fraction:
        return r"\frac{" + plain.replace("/", "}{") + "}"
    return f"^{{{plain}}}" if raised else f"_{{{plain}}}" if lowered else f" {plain}" if plain.isalpha() else plain
