# The module of the npm package.
