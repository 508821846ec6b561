"""The CASTOR calorimeter: simulated octants, and the search for strangelets in them."""
