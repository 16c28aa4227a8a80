"""The tabs of the Risk page, one in each module.

To add one, subclass `Topic`, then list it in `board` and in `RiskKeys.tab`.
"""
