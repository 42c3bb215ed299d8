"""Reads a program's accessible tree over AT-SPI, as a screen reader does."""

from dataclasses import dataclass
from functools import cached_property

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
REGISTRY = "org.a11y.atspi.Registry"


def connect(address):
    """The root of the tree, whose children are the programs on that bus."""
    flags = Gio.DBusConnectionFlags
    bus = Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
    return Node(bus, REGISTRY, "/org/a11y/atspi/accessible/root")


class Unreadable(Exception):
    """A widget went away while it was being read, or its program did."""


@dataclass
class Node:
    """A widget. Each question takes a trip over the bus, so it is asked once, and when needed."""

    bus: Gio.DBusConnection
    owner: str
    path: str

    def call(self, interface, method, parameters=None):
        try:
            return self.bus.call_sync(self.owner, self.path, interface, method, parameters, None,
                                      Gio.DBusCallFlags.NONE, -1).unpack()[0]
        except GLib.Error as error:
            raise Unreadable(error.message) from None

    def get(self, name):
        return self.call("org.freedesktop.DBus.Properties", "Get",
                         GLib.Variant("(ss)", (ACCESSIBLE, name)))

    def children(self):
        return [Node(self.bus, *child) for child in self.call(ACCESSIBLE, "GetChildren")]

    def walk(self):
        yield self
        for child in self.children():
            yield from child.walk()

    @cached_property
    def name(self):
        return self.get("Name")

    @cached_property
    def description(self):
        return self.get("Description")

    @cached_property
    def role(self):
        """By AT-SPI's name if this release of it has one, since GTK's own names have changed."""
        role = self.call(ACCESSIBLE, "GetRole")
        if role >= Atspi.Role.LAST_DEFINED:
            return self.call(ACCESSIBLE, "GetRoleName")
        return Atspi.role_get_name(Atspi.Role(role))

    @cached_property
    def box(self):
        """Its x, y, width and height. GTK 4.8 aborts if it is asked for a place on the screen."""
        return self.call("org.a11y.atspi.Component", "GetExtents",
                         GLib.Variant("(u)", (Atspi.CoordType.WINDOW,)))

    def has_state(self, state):
        return bool(self.call(ACCESSIBLE, "GetState")[state // 32] >> state % 32 & 1)

    @cached_property
    def focusable(self):
        return self.has_state(Atspi.StateType.FOCUSABLE)

    @cached_property
    def focused(self):
        return self.has_state(Atspi.StateType.FOCUSED)
