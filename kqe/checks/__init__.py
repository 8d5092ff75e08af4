"""What stands behind the models: is a reading well formed, true to the command, and a good idea?"""
