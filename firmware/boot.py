"""This is boot.txt on the drive. Unless there is a boot.py, it runs before a computer can come."""

try:
    from pocketlines_ui.saving.recovery import copy_nvm_to_file

    copy_nvm_to_file()
except Exception:  # code.py meets the same fault, and can show it
    pass
