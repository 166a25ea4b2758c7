"""The `simlib` command, which `simcourse.hosting` carries out."""

__all__ = ["main"]


def main(arguments: list[str] | None = None) -> int:
    from simcourse.hosting import cli

    return cli.main(arguments)
