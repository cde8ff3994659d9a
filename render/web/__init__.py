"""The web page's pictures and colours, made by the code that makes the window's."""
