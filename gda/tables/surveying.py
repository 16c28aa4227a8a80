from gda.tables.parsing import ParsedFile as Survey  # ALIAS
from gda.tables.parsing import Progress  # ALIAS
from gda.tables.parsing import parse_file as survey  # ALIAS

__all__ = ["Progress", "Survey", "survey"]
