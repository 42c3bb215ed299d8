"""Prints the accessible tree of every application, flattened, as JSON."""

import json

import pyatspi


def walk(node):
    states = node.getState()
    is_widget = "Component" in node.get_interfaces()
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS) if is_widget else []
    yield dict(name=node.name, description=node.description, role=node.getRoleName(),
               box=list(box), focusable=states.contains(pyatspi.STATE_FOCUSABLE),
               focused=states.contains(pyatspi.STATE_FOCUSED))
    for child in node:
        yield from walk(child)


print(json.dumps([node for application in pyatspi.Registry.getDesktop(0)
                  for window in application for node in walk(window)]))
