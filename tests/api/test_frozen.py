from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from tenwise_qt.api import Figure


def test_a_declaration_behaves_as_a_frozen_dataclass():
    figure = Figure("tens", "Tens")
    assert {figure, Figure("tens", "Tens")} == {figure} and figure != replace(figure, record=True)
    assert figure != ("tens", "Tens", False)
    assert repr(figure) == "Figure(id='tens', label='Tens', record=False)"
    with pytest.raises(FrozenInstanceError):
        figure.id = "other"


def test_a_plugin_can_extend_one():
    @dataclass(frozen=True)
    class Weighed(Figure):
        weight: int = 1

    assert Weighed("a", "A") == Weighed("a", "A") != Weighed("a", "A", 2)
