"""The taught methods, as steps. They are imported only when the steps are asked for."""
