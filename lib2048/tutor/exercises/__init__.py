"""The checker. `catalog/` has the exercises, and `diagnosis/` names mistakes."""
