"""Text for CSV files."""

import re


def as_text(cell: str) -> str:
    """A cell that a spreadsheet shows as it is, and does not run as a formula."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not re.fullmatch(r"[-+][\d.]*(e[-+]?\d+)?", cell) else cell
