#!/usr/bin/env python3
"""Exits with 42 if standard input has the form of an answer to INPUT, and with 43 if not.

usage: validate_answer.py INPUT < answer
"""

import re
import sys
from pathlib import Path

players = Path(sys.argv[1]).read_text(encoding="ascii").splitlines()[:-1:3]
form = "".join(
    f"Case {number}: ({player} (wins|loses) [1-9][0-9]{{0,2}}|Axel and Birgit tie)\n"
    for number, player in enumerate(players, 1)
)
sys.exit(42 if re.fullmatch(form.encode(), sys.stdin.buffer.read()) else 43)
