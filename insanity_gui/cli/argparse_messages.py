"""The messages of argparse that users meet. Listing them here puts them into our catalogues."""

from insanity_gui.language import tr_later

MESSAGES = (
    tr_later("usage: "),
    tr_later("options"),
    tr_later("positional arguments"),
    tr_later("show this help message and exit"),
    tr_later("%(prog)s: error: %(message)s\n"),
    tr_later("argument %(argument_name)s: %(message)s"),
    tr_later("unrecognized arguments: %s"),
    tr_later("the following arguments are required: %s"),
    tr_later("expected one argument"),
    tr_later("invalid choice: %(value)r (choose from %(choices)s)"),
    tr_later("invalid %(type)s value: %(value)r"),
    tr_later("not allowed with argument %s"),
    tr_later("ambiguous option: %(option)s could match %(matches)s"),
    tr_later("ignored explicit argument %r"),
)
