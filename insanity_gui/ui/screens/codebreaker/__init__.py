"""The Codebreaker screen."""
