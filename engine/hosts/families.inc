// The families of hosts, the default one first. Each defines `addHosts` in the namespace of its name.
FAMILY(browser)
FAMILY(node)
