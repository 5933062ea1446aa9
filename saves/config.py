"""The optional config file."""

from typing import Literal, get_args

import msgspec

from engines.core.refusal import Refusal, unknown
from saves.paths import config_path

LARGEST = 1 << 13  # bytes
Theme = Literal["auto", "dark", "light", "terminal", "mono"]


class Config(msgspec.Struct, frozen=True):
    theme: Theme = "auto"
    ascii: bool = False
    mouse: bool = True
    keys: dict[str, str] = {}


def load() -> Config:
    path = config_path()
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        import tomllib  # only if there is a file

        if len(content) > LARGEST:
            raise Refusal("it takes at most 8 KB.")
        settings = tomllib.loads(content.decode("utf-8-sig"))
        for name in settings:
            if name not in Config.__struct_fields__:
                raise unknown("setting", name, Config.__struct_fields__)
        if settings.get("theme", "auto") not in get_args(Theme):
            raise unknown("theme", str(settings["theme"]), get_args(Theme))
        for name in ("ascii", "mouse"):
            if not isinstance(settings.get(name, True), bool):
                raise Refusal(f"{name} takes true or false, with no quotes.")
        config = msgspec.convert(settings, Config)
        if misplaced := config.keys.keys() & set(Config.__struct_fields__):
            raise Refusal(f"{misplaced.pop()} goes above [keys].")
        return config
    except FileNotFoundError:
        return Config()
    except UnicodeDecodeError:
        raise Refusal(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except (Refusal, ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Refusal(f"{path}: {error}") from None
