import subprocess


def publish(name):
    # FIXME: quote the name
    subprocess.run("lp " + name, shell=True)
