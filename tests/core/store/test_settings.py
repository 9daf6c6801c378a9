import pytest


def test_many_values_are_saved_together_or_not_at_all(host):
    settings = host.shared_settings
    settings.update({"b": [1]}, a="ü")
    for bad in ({"c": 1, "d": object()}, {"c": 1, 2: 2}):
        with pytest.raises(TypeError):
            settings.update(bad)
    assert list(settings.items()) == [("a", "ü"), ("b", [1])]
