"""`twoplayer review`."""

from twoplayer.cli.arguments import AsJson, GameNumber, RecordFile, numbered, records_from


def review(file: RecordFile, number: GameNumber = 1, as_json: AsJson = False) -> None:
    """Explain the mistakes in a recorded game."""
    from twoplayer.cli.coaching import tell_review

    tell_review(numbered(records_from(file), number), as_json)
