def counted(count: int, noun: str) -> str:  # ALIAS
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
