"""The compiled kernel, and running its work on threads or a cluster."""
