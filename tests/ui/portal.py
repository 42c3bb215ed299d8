"""A stand-in for the desktop's camera portal: portal.py absent|deny|locked|ponder|grant

It prints the name of each method that is called. What it grants is a socket that never answers, and
it prints "spoken" when something is written to that.
"""

import socket
import sys

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
CAMERA, REQUEST = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Camera">
    <method name="AccessCamera"><arg type="a{sv}"/><arg type="o" direction="out"/></method>
    <method name="OpenPipeWireRemote"><arg type="a{sv}"/><arg type="h" direction="out"/></method>
    <property name="IsCameraPresent" type="b" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces
ATTITUDE = sys.argv[1]


def answer(bus, sender, path, interface, method, parameters, call):
    print(method, flush=True)
    if method == "Close":
        call.return_value(None)
    elif method == "OpenPipeWireRemote":
        theirs, ours = socket.socketpair()
        remote = Gio.UnixFDList.new_from_array([theirs.detach()])
        GLib.io_add_watch(ours, GLib.PRIORITY_DEFAULT, GLib.IO_IN,
                          lambda *_: print("spoken" if ours.recv(1) else "closed", flush=True))
        call.return_value_with_unix_fd_list(GLib.Variant("(h)", (0,)), remote)
    elif ATTITUDE == "locked":
        call.return_dbus_error("org.freedesktop.portal.Error.NotAllowed", "Camera access disabled")
    else:
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{parameters[0]['handle_token']}"
        bus.register_object(request, REQUEST, answer)
        if ATTITUDE != "ponder":
            bus.emit_signal(sender, request, REQUEST.name, "Response",
                            GLib.Variant("(ua{sv})", (0 if ATTITUDE == "grant" else 1, {})))
        call.return_value(GLib.Variant("(o)", (request,)))


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object(PATH, CAMERA, answer, lambda *_: GLib.Variant("b", ATTITUDE != "absent"))
Gio.bus_own_name_on_connection(session, NAME, Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
