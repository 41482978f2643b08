"""Games, drafts and Codebreaker runs as small JSON values. docs/formats.md gives the layouts."""
