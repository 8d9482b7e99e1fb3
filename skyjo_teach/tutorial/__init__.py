"""The tutorial's tasks, one module to a notebook. `widgets.task` shows them."""
