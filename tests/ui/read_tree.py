"""Prints the accessible tree of every application, flattened, as JSON.

Each question takes a trip over the bus, so arguments can limit it to the nodes of those names."""

import json
import sys

import pyatspi


def describe(node, name):
    states = node.getState()
    is_widget = "Component" in node.get_interfaces()
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS) if is_widget else []
    return dict(name=name, description=node.description, role=node.getRoleName(), box=list(box),
                focusable=states.contains(pyatspi.STATE_FOCUSABLE),
                focused=states.contains(pyatspi.STATE_FOCUSED))


def walk(node, wanted):
    name = node.name
    if not wanted or name in wanted:
        yield describe(node, name)
    for index in range(node.childCount):
        yield from walk(node.getChildAtIndex(index), wanted)


print(json.dumps([node for application in pyatspi.Registry.getDesktop(0)
                  for window in application for node in walk(window, sys.argv[1:])]))
