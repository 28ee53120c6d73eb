"""Every sentence of a report passes through here."""


def say(sentence: str, **values: object) -> str:
    """Fill the gaps in a sentence."""
    return sentence.format(**values)
