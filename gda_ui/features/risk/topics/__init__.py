"""The tabs of the Risk page. To add one, subclass `Topic`, then list it in `board` and in `RiskKeys.tab`."""
