"""The pages of Hula's rules and advice."""

from render.scenes.pages import Page

PAGES: dict[str, tuple[Page, ...]] = {"rules": (), "advice": ()}
