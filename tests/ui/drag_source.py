"""A small window from which a file's bytes can be dragged: drag_source.py MEDIA_TYPE FILE"""

import pathlib
import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

data = GLib.Bytes(pathlib.Path(sys.argv[2]).read_bytes())
window = Gtk.Window(title="drag source", decorated=False, default_width=100, default_height=100)
window.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(sys.argv[1], data)))
window.present()
GLib.MainLoop().run()
