"""What argparse itself can say to a user of `tenwise`. It is listed here only to get into the catalogues."""

from tenwise_qt.api import tr


def argparse_words() -> list[str]:
    return [
        tr("usage: "),
        tr("positional arguments"),
        # Translators: a heading in the command line's help.
        tr("options"),
        tr("show this help message and exit"),
        tr("%(prog)s: error: %(message)s\n"),
        tr("argument %(argument_name)s: %(message)s"),
        tr("unrecognized arguments: %s"),
        tr("the following arguments are required: %s"),
        tr("expected one argument"),
        tr("ignored explicit argument %r"),
        tr("not allowed with argument %s"),
        tr("invalid choice: %(value)r (choose from %(choices)s)"),
        tr("invalid %(type)s value: %(value)r"),
    ]
