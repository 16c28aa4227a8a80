"""The translations: one gettext catalog for each language, named after its code.

`python -m gda_ui.locale` brings the catalogs up to date with the source, which `extraction` reads.
"""
