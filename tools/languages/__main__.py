"""Keep the catalogues in step with the code.

python -m tools.languages update       rewrite the template and every catalogue's English and notes
python -m tools.languages add CODE     begin a catalogue, such as sv or pt_PT
python -m tools.languages check        list what is missing, stale or malformed
"""

import argparse

from tools.languages import catalogues
from tools.languages.extract import template
from tools.setup import ROOT

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("command", choices=("update", "add", "check"))
parser.add_argument("codes", nargs="*", help="the languages to add or check")
options = parser.parse_args()
english = template(ROOT)
if options.command == "check":
    faults = [
        f"{code}: {fault}"
        for code, catalogue in catalogues.read_all(ROOT).items()
        if code in options.codes or not options.codes
        for fault in catalogues.faults(catalogue, english)
    ]
    raise SystemExit("\n".join(faults) or None)
catalogues.update(ROOT, english, adding=options.codes)
