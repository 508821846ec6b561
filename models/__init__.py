"""The bundles that ship with stationkit."""
