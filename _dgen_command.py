"""The entry point of `dgen`.

`import dgen_mmpose` registers the plugin, which imports torch and takes seconds. It skips that
when this module is loaded, so that commands with no model start at once. The others import
`dgen_mmpose.plugin` themselves.
"""


def main() -> int:
    from dgen_mmpose import cli

    return cli.main()
